# Recursive and polymorphic method calls.
def ackermann(m, n)
  return n + 1 if m == 0
  n == 0 ? ackermann(m - 1, 1) : ackermann(m - 1, ackermann(m, n - 1))
end

def fibonacci(n) = n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2)

class Square
  def area(side) = side * side
end

class Triangle
  def area(side) = side * side / 2
end

shapes = [Square.new, Triangle.new]
total = 0
i = 0
while i < 5_000_000
  total += shapes[i & 1].area(i & 63)
  i += 1
end
puts fibonacci(33), ackermann(3, 8), total
