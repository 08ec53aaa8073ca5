# A Proc keeps the locals of every enclosing scope.
# rules: gc.closures
def make
  outer = "out" + "er"
  1.times do
    inner = "in" + "ner"
    return proc { [outer, inner] }
  end
end
closure = make
GC.start
p closure.call
