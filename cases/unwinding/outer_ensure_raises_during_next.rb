# An inner ensure clause is not run again when an outer one raises on the way out of next.
# rules: unwinding.ensure-runs
begin
  [1].each do
    begin
      begin
        next
      ensure
        puts "inner"
      end
    ensure
      raise "outer"
    end
  end
rescue => error
  puts error.message
end
