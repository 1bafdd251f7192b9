// A line for each language, under the part of its Discord locale before any hyphen.

export { de } from './de.ts';
export { en } from './en.ts';
export { es } from './es.ts';
export { fr } from './fr.ts';
export { ja } from './ja.ts';
export { ko } from './ko.ts';
export { pl } from './pl.ts';
export { pt } from './pt.ts';
