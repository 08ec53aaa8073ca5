# exit! without an argument gives 1.
# rules: exit.immediate
# requires: exit!
exit!
