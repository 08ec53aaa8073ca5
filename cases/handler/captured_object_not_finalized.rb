# An object that only a handler can reach is not finalized before the handler runs.
# rules: handler.kept-alive
# requires: at_exit ObjectSpace.define_finalizer
FINALIZER = proc { puts "finalizer" }
def register
  object = Object.new
  ObjectSpace.define_finalizer(object, FINALIZER)
  at_exit { p object.class }
  nil
end
register
GC.start
