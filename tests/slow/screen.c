// Stands in for a screen, in a game that is started with LD_PRELOAD. Each frame waits for the next refresh, at SCREEN_HZ.
// With SCREEN_DRAWS unset, nothing is drawn, so that the game is timed and not a software rasteriser.
// SIGUSR1 prints the frames and uploaded bytes so far. SIGUSR2 presses a key in the X server between two frames, and
// prints which frame first has other white pixels in the middle of the window.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { KEY_A = 38, KEY_D = 40, SIDE = 160, GL_VIEWPORT = 0xba2, GL_RGBA = 0x1908, GL_UNSIGNED_BYTE = 0x1401 };

static void *(*find_in_gl)(const char *);
static void (*real_swap)(void *, unsigned long);
static void (*real_upload)(unsigned, long, long, const void *);
static long frames, bytes;
static volatile sig_atomic_t is_press_due;

static void *find(void *library, const char *name) {
  return ((void *(*)(void *, const char *))dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34"))(library, name);
}

static void report(int signal) {
  char line[99];
  (void)!write(1, line, snprintf(line, sizeof line, "{\"frames\":%ld,\"bytes\":%ld}\n", frames, bytes));
}

static void ask_for_press(int signal) { is_press_due = 1; }

static void set_key(unsigned key, int is_down) {
  static void *display;
  void *xtest = dlopen("libXtst.so.6", RTLD_NOW);
  display = display ?: ((void *(*)(char *))find(xtest, "XOpenDisplay"))(NULL);
  ((int (*)(void *, unsigned, int, long))find(xtest, "XTestFakeKeyEvent"))(display, key, is_down, 0);
  ((int (*)(void *, int))find(xtest, "XSync"))(display, 0);
}

static unsigned long hash_of_white(void) {
  static unsigned char pixels[SIDE * SIDE][4];
  int viewport[4];
  ((void (*)(int, int *))find_in_gl("glGetIntegerv"))(GL_VIEWPORT, viewport);
  ((void (*)(int, int, int, int, int, int, void *))find_in_gl("glReadPixels"))(
      (viewport[2] - SIDE) / 2, (viewport[3] - SIDE) / 2, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  unsigned long hash = 0;
  for (int index = 0; index < SIDE * SIDE; index++) hash = 31 * hash + (pixels[index][0] > 250 && pixels[index][2] > 250);
  return hash;
}

static void watch_press(void) {
  static unsigned long before;
  static int frames_since_press, presses;
  unsigned long hash = hash_of_white();
  unsigned key = presses / 2 % 2 ? KEY_A : KEY_D;
  if (frames_since_press > 0 && (hash != before || frames_since_press > 20)) {
    dprintf(1, "{\"input_frames\":%d}\n", frames_since_press);
    set_key(key, 0);
    frames_since_press = 0, presses++;
  } else if (frames_since_press > 0) {
    frames_since_press++;
  } else if (is_press_due && hash == before) {
    set_key(key, 1);
    frames_since_press = 1, is_press_due = 0;
  }
  before = hash;
}

static void swap(void *display, unsigned long window) {
  if (getenv("SCREEN_DRAWS")) watch_press(), real_swap(display, window);
  frames++;
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  long period = 1000000000 / atoi(getenv("SCREEN_HZ"));
  time.tv_nsec = (time.tv_nsec / period + 1) * period;
  if (time.tv_nsec > 1000000000 - period / 2) time.tv_sec++, time.tv_nsec = 0;
  while (clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, NULL)) {}
}

static void upload(unsigned target, long offset, long size, const void *data) {
  bytes += size;
  real_upload(target, offset, size, data);
}

static void nothing(void) {}

static void *find_or_replace(const char *name) {
  int is_drawing = !strncmp(name, "glDrawElements", 14) || !strcmp(name, "glClear");
  if (is_drawing && !getenv("SCREEN_DRAWS")) return nothing;
  return strcmp(name, "glBufferSubData") ? find_in_gl(name) : (real_upload = find_in_gl(name), upload);
}

void *dlsym(void *library, const char *name) {
  void *found = find(library, name);
  if (!strncmp(name, "glXGetProcAddress", 17)) return find_in_gl = found, find_or_replace;
  if (strcmp(name, "glXSwapBuffers")) return found;
  signal(SIGUSR1, report);
  signal(SIGUSR2, ask_for_press);
  return real_swap = found, swap;
}
