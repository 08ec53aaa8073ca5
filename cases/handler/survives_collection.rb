# A registration alone keeps a handler and its captured objects alive.
# rules: handler.kept-alive
# requires: at_exit
def register(text)
  at_exit { puts text }
  nil
end
register("kept " + "alive")
GC.start
