// The scripts' messages, in the language of the page.
// base.html loads Django's catalogue for any language but English, and that defines `django`.

export const language = document.documentElement.lang;
const RUNS_FROM_THE_RIGHT = document.documentElement.dir === "rtl";

export const gettext = (message) => window.django?.gettext(message) ?? message;
export const pgettext = (context, message) => window.django?.pgettext(context, message) ?? message;
export const ngettext = (one, many, count) => window.django?.ngettext(one, many, count) ?? (count === 1 ? one : many);

// Django's, since a browser's own may differ from those in the rest of the page.
const SEPARATORS = {
  ",": window.django?.get_format("THOUSAND_SEPARATOR") ?? ",",
  ".": window.django?.get_format("DECIMAL_SEPARATOR") ?? ".",
};

/** With the language's separators. Without `decimals`, it has up to three. */
export function number(value, decimals) {
  const english = value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return english.replace(/[,.]/g, (separator) => SEPARATORS[separator]);
}

/** Fills in a translated message, such as "Row {row}, {word}", as `fill` in sitekit/wording.py does. */
export function fill(message, parameters) {
  return message.replace(/\{(\w+)\}/g, (_, name) => {
    const value = parameters[name];
    if (typeof value === "number") return number(value);
    return RUNS_FROM_THE_RIGHT ? `\u2068${value}\u2069` : value;
  });
}

/** Another tab may have changed the language, and its text would be garbled in this page. */
export const isInAnotherLanguage = (response) =>
  response.ok && (response.headers.get("Content-Language") ?? language) !== language;

/** The API answers in English unless it is asked. */
export const ASK_FOR_THIS_LANGUAGE = { "Accept-Language": language };
