# Line coverage and a call graph on TracePoint.
class Parser
  def initialize(text)
    @tokens = text.split
  end

  def expression
    token = @tokens.shift
    return token.to_i unless token == "+"
    left = expression
    left + expression
  end
end

lines = Hash.new(0)
depth = deepest = 0
trace = TracePoint.new(:line, :call, :return) do |point|
  next unless point.defined_class == Parser
  case point.event
  when :line then lines[point.lineno] += 1
  when :call then deepest = [deepest, depth += 1].max
  else depth -= 1
  end
end
puts trace.enable { 60_000.times.sum { Parser.new("+ + 1 2 + 3 + 4 5").expression } }, deepest, lines.values.sum
