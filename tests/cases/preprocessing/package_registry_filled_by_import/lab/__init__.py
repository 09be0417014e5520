from . import steps
from .registry import STEPS
