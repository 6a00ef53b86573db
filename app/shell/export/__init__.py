"""Pictures and animations as files. These need Qt, but no window."""
