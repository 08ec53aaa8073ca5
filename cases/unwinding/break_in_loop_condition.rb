# A break in a while condition belongs to that loop.
# rules: unwinding.break
i = 0
p(while (i < 2 || (break :from_condition)) do i += 1 end)
