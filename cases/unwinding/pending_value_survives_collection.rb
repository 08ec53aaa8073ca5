# A value in flight is kept alive while an ensure clause collects.
# rules: unwinding.ensure-runs
def leave
  [1].each { return ["in " + "flight"] }
ensure
  GC.start
  Array.new(20) { "over" + "write" }
end
p leave
