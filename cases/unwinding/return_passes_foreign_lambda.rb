# A proc's return is not caught by a lambda that merely calls it.
# rules: unwinding.return
def run
  leave = proc { return :method }
  ->(callback) { callback.call }.call(leave)
  :never
end
p run
