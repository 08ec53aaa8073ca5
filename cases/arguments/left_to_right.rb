# Receiver, positional, splat, keyword and block arguments are evaluated as written.
# rules: arguments.evaluation-order
def step(name, value)
  puts name
  value
end
class Box
  def take(first, a:, b:) = puts("call")
end
step("receiver", Box.new).take(
  step("first", 1), *step("splat", []),
  b: step("keyword", 1), **step("double splat", { a: 1 }), &step("block", nil)
)
