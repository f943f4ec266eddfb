"""The players' site: one set of pages, written to a folder or served live."""
