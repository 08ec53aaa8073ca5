# A local that the body never reached is nil in the ensure clause.
# rules: unwinding.ensure-runs
begin
  begin
    early = 1
    raise "x"
    late = 2
  ensure
    p [early, late]
  end
rescue
end
