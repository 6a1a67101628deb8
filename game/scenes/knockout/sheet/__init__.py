"""The whole cup as a picture to print: dark on white, with room to fill it in by pen."""
