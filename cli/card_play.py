from .commands import Commands

commands = Commands()
