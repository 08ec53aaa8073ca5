# abort does not go through the method exit.
# rules: exit.abort
# requires: exit abort
def exit(*) = puts("redefined")
abort
