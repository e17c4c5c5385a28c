// Runs in the page: what must hold for any window, card or panel of ours.
/* global axe, document, getComputedStyle, innerHeight, innerWidth, NodeFilter */
(() => {
  const MARKED_WORD = /\u2060[\p{L}'’]+/gu;
  const RAW_KEY = /\b(XRPG|TYPES)\.[A-Za-z]\w*(\.\w+)*/;
  const SPOKEN = [
    "aria-label",
    "placeholder",
    "title",
    "alt",
    "data-tooltip",
    "data-tooltip-text",
    "data-tooltip-html",
  ];
  /** Worded by the browser in the user's language. */
  const MONTHS = Array.from({ length: 12 }, (_, at) => new Date(2000, at).toLocaleString("en", { month: "short" }));
  const FROM_INTL = ["and", "or", "AM", "PM", ...MONTHS];
  /** Formats that other programs read, and formulas as Foundry draws them. */
  const NOT_LANGUAGE = "style, pre, textarea, code, .dice-roll, prose-mirror";

  const ownPhrases = new Set();
  /** The words that an item holds as data, such as its tags, while its own sheet is open. */
  let storedWords = [];
  const phrasesIn = (text) =>
    text
      .split(/[^\p{L} ]+/u)
      .map((phrase) => phrase.trim())
      .filter((phrase) => /\p{L}{2}/u.test(phrase));
  const withoutTags = (html) => html.replace(/<[^>]*>|&[#\w]+;/g, "|");

  /** Notes the names and prose in some documents' data. A lone word in lower case is an id, shown only as a prerequisite. */
  function allow(data) {
    JSON.stringify(data, (field, value) => {
      if (typeof value === "string" && (field === "requires" || /^[^a-z]| /.test(value))) {
        for (const phrase of phrasesIn(withoutTags(value))) ownPhrases.add(phrase);
      }
      return value;
    });
  }

  const isKnown = (phrase) =>
    phrase.length < 2 || ownPhrases.has(phrase) || [...FROM_INTL, ...storedWords].includes(phrase);

  /** Whether a phrase is known, or is several known ones in a row. */
  function isOwn(phrase) {
    const splitsAt = ({ index }) => isKnown(phrase.slice(0, index)) && isOwn(phrase.slice(index).trim());
    return isKnown(phrase) || [...phrase.matchAll(/ +/g)].some(splitsAt);
  }

  function* textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest(NOT_LANGUAGE)) yield walker.currentNode.data;
    }
    for (const name of SPOKEN) {
      for (const element of root.querySelectorAll(`[${name}]`)) {
        const text = element.getAttribute(name);
        const isKey = name === "data-tooltip" && globalThis.game.i18n.has(text);
        if (!isKey && !element.closest(NOT_LANGUAGE)) yield withoutTags(text);
      }
    }
  }

  function* languageFaults(root) {
    for (const text of new Set(textsIn(root))) {
      const english = phrasesIn(text.replace(MARKED_WORD, "|")).filter((phrase) => !isOwn(phrase));
      if (RAW_KEY.test(text)) yield `raw key: ${text.match(RAW_KEY)[0]}`;
      else if (english.length) yield `untranslated: ${english.slice(0, 3).join(" | ")}`;
    }
  }

  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[axis]);

  function isReachable(button) {
    // Scripts can scroll a clipped box, but users cannot.
    let shown = button;
    for (let box = button.parentElement; box !== document.body; box = box.parentElement) {
      if (scrolls(box, "overflowY")) shown = box;
      else if (getComputedStyle(box).overflowY === "hidden") {
        if (shown.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1) return false;
      }
    }
    return shown.getBoundingClientRect().bottom <= innerHeight + 1;
  }

  function* layoutFaults(root) {
    const frame = root.closest(".application")?.getBoundingClientRect();
    if (frame && (Math.min(frame.left, frame.top) < 0 || frame.right > innerWidth || frame.bottom > innerHeight + 1)) {
      yield "off screen";
    }
    for (const box of [root, ...root.querySelectorAll("div, section, aside, nav, ul, header, footer")]) {
      const isClipping = box === root || getComputedStyle(box).overflowX !== "visible";
      const isCut = getComputedStyle(box).textOverflow === "ellipsis";
      if (isClipping && !isCut && box.scrollWidth > box.clientWidth + 1) yield `overflows sideways: ${nameOf(box)}`;
    }
    for (const button of root.querySelectorAll(".xrpg-primary")) {
      if (button.checkVisibility() && !isReachable(button)) yield `out of reach: ${button.textContent.trim()}`;
    }
  }

  const audited = new Set();

  /** What axe has yet to see: not the parts that it has seen just as they are, nor the tails of long lists. */
  function contextOf(root) {
    const parts = [
      ...root.querySelectorAll(".xrpg-header, .xrpg-side, .xrpg-tabs, .xrpg-body > *, .xrpg-panel, .xrpg-footer"),
    ];
    const repeats = parts.filter(({ outerHTML }) => audited.has(outerHTML));
    for (const { outerHTML } of parts) audited.add(outerHTML);
    // A sheet is made of nothing but parts.
    if (root.querySelector(".xrpg-frame > .xrpg-main > [role=tabpanel]") && repeats.length === parts.length)
      return null;
    return { include: [root], exclude: [...repeats, ...root.querySelectorAll(":is(li, tr):nth-child(n + 9)")] };
  }

  async function axeFaults(context, theme, options) {
    // Foundry keeps the chat log light, but modules darken it.
    for (const { classList } of document.querySelectorAll("body, .themed")) {
      for (const name of ["light", "dark"]) classList.toggle(`theme-${name}`, name === theme);
    }
    if (!context) return [];
    const { violations } = await axe.run(context, {
      resultTypes: ["violations"],
      selectors: false,
      preload: false,
      elementRef: true,
      ...options,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ element, any }) => {
        const ratio = any[0]?.data?.contrastRatio;
        return `${id}: ${nameOf(element.parentElement)} > ${nameOf(element)}${ratio ? ` (${ratio}, ${theme})` : ""}`;
      }),
    );
  }

  /** `onTheme` is called while each theme shows. Only contrast can differ between them. */
  async function faultsOf(root, onTheme) {
    const context = contextOf(root);
    const faults = [...layoutFaults(root), ...languageFaults(root), ...(await axeFaults(context, "light"))];
    await onTheme?.("light");
    faults.push(...(await axeFaults(context, "dark", { runOnly: ["color-contrast", "link-in-text-block"] })));
    await onTheme?.("dark");
    return [...new Set(faults)];
  }

  globalThis.checks = {
    allow,
    audited,
    faultsOf,
    allowStored(data) {
      storedWords = [...JSON.stringify(data).matchAll(/"([^"]+)"(?=[,\]}])/g)].flatMap(([, text]) => phrasesIn(text));
    },
  };
})();
