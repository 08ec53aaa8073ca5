# GC#garbage_collect is public, and GC.start has no instance form.
# rules: gc.visibility
# requires: GC#garbage_collect
p GC.public_method_defined?(:garbage_collect), GC.method_defined?(:start)
