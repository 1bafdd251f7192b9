import { type APIMessageComponent, ComponentType } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import type { Click } from './act.ts';
import { Button } from './button.tsx';
import { Markdown } from './markdown.tsx';
import { Select } from './select.tsx';

export function Components(props: { components: APIMessageComponent[]; click: Click }): VNode {
  const { components, click } = props;
  return (
    <>
      {components.map((component, index) => {
        // Custom ids change with every move, but "the second row" outlasts a new line of text.
        const rank = components.slice(0, index).filter(({ type }) => type === component.type);
        const key = `${component.type}-${rank.length}`;
        return <Component key={key} component={component} click={click} />;
      })}
    </>
  );
}

function Component({ component, click }: { component: APIMessageComponent; click: Click }): VNode {
  switch (component.type) {
    case ComponentType.Container: {
      const accent = component.accent_color?.toString(16).padStart(6, '0');
      return (
        <div class="container" style={{ '--accent': accent && `#${accent}` }}>
          <Components components={component.components} click={click} />
        </div>
      );
    }
    case ComponentType.Section:
      return (
        <div class="section">
          <div class="section-text">
            <Components components={component.components} click={click} />
          </div>
          <Component component={component.accessory} click={click} />
        </div>
      );
    case ComponentType.ActionRow:
      return (
        <div class="row">
          <Components components={component.components} click={click} />
        </div>
      );
    case ComponentType.TextDisplay:
      return <Markdown text={component.content} />;
    case ComponentType.Separator:
      return (
        <hr class="separator" data-divider={component.divider} data-spacing={component.spacing} />
      );
    case ComponentType.Button:
      return <Button button={component} click={click} />;
    case ComponentType.StringSelect:
      return <Select select={component} click={click} />;
    case ComponentType.MediaGallery:
      return (
        <div class="gallery">
          {component.items.map(({ media, description }) => (
            <img key={media.url} src={media.url} alt={description ?? ''} />
          ))}
        </div>
      );
    default:
      return <Unsupported type={component.type} />;
  }
}

export function Unsupported({ type }: { type: ComponentType }): VNode {
  return <p class="subtext">The playground cannot draw a {ComponentType[type]} component.</p>;
}
