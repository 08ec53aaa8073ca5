# Evaluates a syntax tree of small objects.
Literal = Struct.new(:value) { def evaluate(_) = value }
Variable = Struct.new(:name) { def evaluate(scope) = scope[name] }
Assign = Struct.new(:name, :value) { def evaluate(scope) = scope[name] = value.evaluate(scope) }
Sequence = Struct.new(:steps) { def evaluate(scope) = steps.each { |step| step.evaluate(scope) } }

Binary = Struct.new(:operator, :left, :right) do
  def evaluate(scope)
    a = left.evaluate(scope)
    b = right.evaluate(scope)
    case operator
    when :+ then a + b
    when :* then a * b
    when :% then a % b
    when :< then a < b
    end
  end
end

While = Struct.new(:test, :body) { def evaluate(scope) = (body.evaluate(scope) while test.evaluate(scope)) }

i = Variable.new(:i)
step = Binary.new(:%, Binary.new(:+, Variable.new(:sum), Binary.new(:*, i, i)), Literal.new(9973))
body = Sequence.new([Assign.new(:sum, step), Assign.new(:i, Binary.new(:+, i, Literal.new(1)))])
scope = { i: 0, sum: 0 }
While.new(Binary.new(:<, i, Literal.new(1_000_000)), body).evaluate(scope)
puts scope[:sum]
