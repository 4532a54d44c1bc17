"""The parts of the playground, which `widgets/playground.py` puts together."""
