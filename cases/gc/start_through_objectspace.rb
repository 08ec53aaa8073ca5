# ObjectSpace.garbage_collect returns nil.
# rules: gc.start
# requires: ObjectSpace.garbage_collect
p ObjectSpace.garbage_collect
