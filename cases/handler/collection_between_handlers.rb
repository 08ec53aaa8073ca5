# Handlers that are still waiting survive a collection started by a newer one.
# rules: handler.kept-alive
# requires: at_exit
def register(list)
  at_exit { GC.start; p list }
  nil
end
register([1])
register([2])
