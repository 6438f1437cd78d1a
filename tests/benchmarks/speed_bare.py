"""The reference for CPU and memory: a bare pygame window that loads nothing of the game."""

import json

import pygame

from tests.benchmarks.speed_meters import cpu_share, megabytes

if __name__ == "__main__":
    pygame.display.init()
    window, clock = pygame.Window("bare", (1920, 1080)), pygame.Clock()
    window.get_surface().fill("#17808A")
    window.flip()
    cpu = cpu_share(lambda: (pygame.event.get(), clock.tick(60)))
    print(json.dumps({"cpu": cpu, "memory": megabytes()}))
