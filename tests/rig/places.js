// Where the buttons are, on a screen of 1280 by 720.
export const PLACES = {
  play: [238, 310],
  quickPlay: [238, 374],
  host: [150, 426],
  join: [320, 426],
  replays: [150, 530],
  settings: [320, 530],
  controls: [380, 476],
  rollKey: [300, 357],
  roomField: [950, 118],
  ready: [1038, 142],
  lowerScore: [1024, 362],
  copyInvite: [935, 610],
  exportFirst: [1050, 138],
  openFile: [640, 634],
  shield: [1170, 480],
};
