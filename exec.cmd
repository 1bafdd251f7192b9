@rem `npm start` uses exec so that signals reach the bot. Windows has none, and finds this instead.
@%*
