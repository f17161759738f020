"""The Use button. To add something that it can do, list a provider in `targets`."""
