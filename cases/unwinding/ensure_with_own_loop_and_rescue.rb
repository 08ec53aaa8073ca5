# Jumps that begin and end within an ensure clause leave the pending one intact.
# rules: unwinding.ensure-runs
def leave
  [1].each { return :pending }
ensure
  [1, 2].each { |n| break if n == 2 }
  (raise "local") rescue puts "rescued"
  -> { return :local }.call
end
p leave
