const DISCORD_EPOCH = 1_420_070_400_000;
const TIMESTAMP_SHIFT = 22n;

let issued = 0n;

/** The counter never restarts, so ids stay unique even under a frozen clock. */
export function nextSnowflake(): string {
  return String((BigInt(Date.now() - DISCORD_EPOCH) << TIMESTAMP_SHIFT) + issued++);
}

/** DMs, which have no guild, belong to the first shard. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  if (guildId === undefined || shardCount === 1) return 0;
  return Number((BigInt(guildId) >> TIMESTAMP_SHIFT) % BigInt(shardCount));
}
