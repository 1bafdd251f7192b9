// Walks component trees.
import {
  type APIComponentInLabel,
  type APIMessageComponent,
  type APIModalComponent,
  ComponentType,
} from 'discord.js';

export type Component = APIMessageComponent | APIModalComponent | APIComponentInLabel;

export interface Located {
  component: Component;
  /** Where it is in the request's body. */
  path: string;
}

/** Every component, parents before their children. */
export function flatten(components: readonly Component[], prefix = ''): Located[] {
  const found: Located[] = [];
  const visit = (component: Component, path: string): void => {
    found.push({ component, path });
    if ('components' in component) visitAll(component.components, `${path}.`);
    if ('accessory' in component) visit(component.accessory, `${path}.accessory`);
    if ('component' in component) visit(component.component, `${path}.component`);
  };
  const visitAll = (children: readonly Component[], parent: string): void => {
    for (const [index, child] of children.entries()) visit(child, `${parent}components.${index}`);
  };
  visitAll(components, prefix);
  return found;
}

export function textsIn(components: readonly Component[]): string[] {
  return flatten(components).flatMap(({ component }) =>
    component.type === ComponentType.TextDisplay ? [component.content] : [],
  );
}

/** Gives each component that has no id the lowest free one, in place. */
export function assignIds(components: readonly Component[]): void {
  const all = flatten(components);
  const taken = new Set(all.map(({ component }) => component.id));
  let next = 1;
  for (const { component } of all) {
    while (taken.has(next)) next++;
    component.id ||= next++;
  }
}
