# exit works although Kernel#raise is redefined.
# rules: exit.exit-raises
# requires: exit
def raise(*) = puts("redefined")
exit 3
