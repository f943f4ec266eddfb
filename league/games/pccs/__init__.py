"""The PCCS wrestling rules, by Jesper Anderson."""
