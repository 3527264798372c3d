/** Defines the custom elements. Where there is no DOM, as in server-side rendering, it does nothing. */
