"""Emblems. They are put into a page last, so the search, the digests and the errata never see one."""
