# Simplifies expressions and routes events by pattern matching.
def simplify(tree)
  case tree
  in Integer | Symbol then tree
  in [:*, 0, _] | [:*, _, 0] then 0
  in [:*, 1, other] then simplify(other)
  in [:+, 0, other] then simplify(other)
  in [operator, Integer => a, Integer => b] then a.public_send(operator, b)
  in [operator, left, right] then [operator, simplify(left), simplify(right)]
  end
end

def route(event)
  case event
  in { type: :click, at: [x, y] } if x > y then x - y
  in { type: :click } then 1
  in { type: :key, code: 0..31 } then 2
  in { type: :key, code:, **nil } then code
  else 0
  end
end

tree = [:+, [:*, 1, [:+, 0, :x]], [:*, [:+, 2, 3], [:+, [:*, :y, 0], [:*, 4, 5]]]]
p 100_000.times.map { simplify(simplify(tree)) }.last
p 800_000.times.sum { |n| route(n.even? ? { type: :click, at: [n % 9, n % 5] } : { type: :key, code: n % 127 }) }
