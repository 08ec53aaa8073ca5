# Random programs must do what a plain walk of their tree does. They mix what the lowering has to keep apart:
# locals that change while an earlier read of them waits on the stack, blocks that set them, and jumps out of the
# middle of expressions and through ensure clauses.
require_relative "_check"

NAMES = %i[a b c].freeze

class Maker
  def initialize(seed) = @state = seed

  def below(limit) = (@state = (@state * 6_364_136_223 + 1_442_695) % 2_147_483_647) / 7 % limit

  def tree(depth, in_loop)
    return below(2) == 0 ? [:number, below(9)] : [:get, NAMES[below(3)]] if depth == 0
    parts = ->(count, loop = in_loop) { Array.new(count) { tree(depth - 1 - below(depth), loop) } }
    case below(12)
    when 0, 1 then [:add, *parts.(2)]
    when 2 then [:set, NAMES[below(3)], *parts.(1)]
    when 3 then [:if, *parts.(4)]
    when 4 then [:call, *parts.(3)]
    when 5 then [:block, *parts.(1, false)]
    when 6 then [:ensure, *parts.(2)]
    when 7 then [:rescue, *parts.(2)]
    when 8 then [:loop, *parts.(1, true)]
    when 9 then [:case, *parts.(3)]
    when 10 then [:swap, *parts.(2)]
    else [in_loop ? :break : :raise, *parts.(2)]
    end
  end
end

def source(tree)
  kind, w, x, y, z = tree.map { |part| part.is_a?(Array) ? source(part) : part }
  case kind
  when :number, :get then w.to_s
  when :add then "(#{w} + #{x})"
  when :set then "(#{w} = #{x})"
  when :if then "(#{w} < #{x} ? #{y} : #{z})"
  when :call then "mix(#{w}, #{x}, last: #{y})"
  when :block then "once { #{w} }"
  when :ensure then "(begin; #{w}; ensure; #{x}; end)"
  when :rescue then "(begin; #{w}; rescue IndexError; #{x}; end)"
  when :loop then "(while true do break #{w} end)"
  when :case then "(case #{w} when 0, 2, 4 then #{x} else #{y} end)"
  when :swap then "(a, b = #{w}, #{x}; a)"
  when :break then "(v = #{w}; break v if v.odd?; #{x})"
  when :raise then "(raise IndexError if #{w} == 3; #{x})"
  end
end

def mix(first, second = 0, last:) = first + 2 * second - last
def once = yield

def walk(tree, locals)
  kind, w, x, y, z = tree
  run = ->(part) { walk(part, locals) }
  case kind
  when :number then w
  when :get then locals[w]
  when :add then run.(w) + run.(x)
  when :set then locals[w] = run.(x)
  when :if then run.(w) < run.(x) ? run.(y) : run.(z)
  when :call then mix(run.(w), run.(x), last: run.(y))
  when :block then run.(w)
  when :ensure then begin; run.(w); ensure; run.(x); end
  when :rescue then begin; run.(w); rescue IndexError; run.(x); end
  when :loop then catch(:break) { run.(w) }
  when :case then [0, 2, 4].include?(run.(w)) ? run.(x) : run.(y)
  when :swap then locals.update([[:a, run.(w)], [:b, run.(x)]].to_h)[:a]
  when :break then (value = run.(w)).odd? ? throw(:break, value) : run.(x)
  when :raise then run.(w) == 3 ? raise(IndexError) : run.(x)
  end
end

$VERBOSE = nil
Integer(ENV.fetch("PROGRAMS", 500)).times do |seed|
  tree = [:rescue, Maker.new(seed + 1).tree(5, false), [:number, 99]]
  locals = { a: 1, b: 2, c: 3 }
  text = "->(a, b, c) { [#{source(tree)}, a, b, c] }"
  check([text, eval(text).call(1, 2, 3)], [text, [walk(tree, locals), *locals.values]])
end

rows = []
for *row in [[1, 2], 3] do rows << row end
for *@row in [4] do rows << @row end
for * in [5] do rows << 5 end
check rows, [[1, 2], [3], [4], 5]

# A key's `hash` sets a variable that was read just before.
early = 1
key = Object.new
key.define_singleton_method(:hash) { early = 2 }
check [early, { key => 0 }].first, 1

[63, 64, 65, 4096, 4097, 5000].each do |count|
  check eval(%("#{Array.new(count) { "\#{#{it}}" }.join}")), (0...count).to_a.join
end
check [Object][0]::Process::Status, Process::Status
check defined?(/(?<unused>.)/ =~ "a"), "expression"
