# The child starts with the parent's GC.disable setting.
# rules: fork.heap-copy
# requires: fork Process.wait
GC.disable
Process.wait(fork { p GC.enable })
p GC.enable
