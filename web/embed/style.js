// How <cellcade-game> is sized. Any rule of the owner's overrides a rule for :host.

export const STYLE =
  // It fills its container. Unlike 100%, `stretch` and its older names leave room for margins.
  ":host{display:block;box-sizing:border-box;position:relative;contain:paint;min-height:0;" +
  "max-width:100%;width:100%;width:-moz-available;width:-webkit-fill-available;width:stretch;" +
  "height:100%;height:stretch}" +
  ":host([hidden]){display:none}" +
  // This empty box gives the element a size where the container takes its size from the element.
  ":host::before{content:'';display:grid;grid-template:640px/minmax(160px,390px)}" +
  // On a phone that lies on its side, the whole game fits on the screen.
  "@media(max-height:480px){:host::before{grid-template-rows:max(320px,100vh)}}" +
  // The frame covers the element, however that came by its size.
  "iframe{position:absolute;top:0;left:0;box-sizing:border-box;width:100%;height:100%;" +
  "padding:inherit;border:0;border-radius:inherit}";
