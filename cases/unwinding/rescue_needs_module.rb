# A rescue list entry that is no module raises TypeError.
# rules: unwinding.rescue-matching
begin
  begin
    raise "x"
  rescue "x"
  end
rescue => e
  p e.class
end
