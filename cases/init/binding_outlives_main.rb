# The main file's locals are still there in handlers and finalizers.
# rules: init.main-locals-are-live
# requires: at_exit ObjectSpace.define_finalizer TOPLEVEL_BINDING
def peek = p(TOPLEVEL_BINDING.local_variable_get(:words))
at_exit { GC.start; peek }
ObjectSpace.define_finalizer($kept = Object.new, proc { peek })
words = ["still", "here"]
