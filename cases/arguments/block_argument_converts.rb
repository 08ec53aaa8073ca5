# Symbols, methods and any object with to_proc can be blocks.
# rules: arguments.block-argument
class Doubler
  def to_proc = proc { |a, b| a * 2 }
end
def run = yield(3, 4)
def add(a, b) = a + b
p run(&:-), run(&method(:add)), run(&Doubler.new)
