require_relative "_check"

# Every way out of one clause, taken in turn.
def ways_out(ways, log)
  rounds = 0
  begin
    raise "first" if log.empty? && (log << :raised)
  rescue RuntimeError
    while (rounds += 1) < 9
      value = [:below, begin
        begin
          case ways.shift
          when :next then next
          when :redo then redo
          when :break then break log << :broke
          when :return then return [:returned, log]
          when :raise then raise "inner"
          else :value
          end
        ensure
          log << $!.message
        end
      ensure
        log << rounds
      end]
      log << value
    end
  end
  [:ended, log]
rescue RuntimeError
  [:raised, log]
end

check(ways_out(%i[next redo none break], []), [:ended, [:raised, "first", 1, "first", 2, "first", 2, %i[below value], :broke, "first", 3]])
check(ways_out(%i[return], []), [:returned, [:raised, "first", 1]])
check(ways_out(%i[raise], []), [:raised, [:raised, "inner", 1]])

tries = []
begin
  raise "again" if tries.size < 2
rescue RuntimeError
  [1, begin; retry if tries; ensure; tries << $!.message; end]
ensure
  tries << $!
end
check(tries, ["again", "again", nil])

# A jump out of the clause replaces the one that entered it.
def replaced = begin; return :first; ensure; return :second; end
check([replaced, [1].map { begin; raise "lost"; ensure; next :kept; end }, while true do begin; next; ensure; break 7; end end],
      [:second, [:kept], 7])

# CRuby copies clauses, and takes too long over the larger depth.
depth = RUBY_ENGINE == "ruby" ? 6 : 150
count = 0
eval("#{"begin; count += 1; ensure; " * depth}count += 1#{"; end" * depth}")
check(count, depth + 1)
check(eval("proc { #{"begin; " * depth}next 0#{"; ensure; next count -= 1; end" * depth} }").call, 1)

# The clause shares a line with a statement that the jump skips.
def shared_line(leave)
  return if leave
  itself; ensure itself; end
first = method(:shared_line).source_location.last
[true, false].each do |leave|
  lines = []
  TracePoint.new(:line) { lines << it.lineno - first }.enable(target: method(:shared_line)) { shared_line(leave) }
  check(lines, [1, 2])
end

# A clause that does nothing fires nothing, and leaves the line of the return alone.
def idle_clause(leave)
  return if leave
  itself; ensure 1; end
first = method(:idle_clause).source_location.last
lines = []
TracePoint.new(:line, :return) { lines << it.lineno - first }.enable(target: method(:idle_clause)) { idle_clause(true) }
check(lines.uniq, [1])
