export interface WidgetTables {
  /** Totals for a day (UTC). `versus` is the other ranker of a split test, or "". */
  widgetCounts: { day: string; widget: string; ranker: string; versus: string; views: number; clicks: number };
  /** How often a story was followed as a pick on a day. */
  pickClicks: { day: string; storyId: string; clicks: number };
  /** Pages on which the widget found no story. */
  widgetMisses: { url: string; views: number; lastSeen: string };
}
