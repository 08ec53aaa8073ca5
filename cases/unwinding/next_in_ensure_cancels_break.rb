# A next in ensure keeps a while loop going despite a break.
# rules: unwinding.ensure-overrides
i = 0
while i < 3
  begin
    i += 1
    break
  ensure
    next
  end
end
p i
