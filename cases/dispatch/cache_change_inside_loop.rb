# A running loop sees a redefinition on its next turn.
# rules: dispatch.call-cache
def size
  :old
end

turn = 0
while turn < 4
  p size
  if turn == 1
    def size
      :new
    end
  end
  turn += 1
end
