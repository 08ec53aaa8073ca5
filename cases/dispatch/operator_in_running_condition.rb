# A loop's condition sees a comparison redefined by the loop's body.
# rules: dispatch.operators
turn = 0
while turn < 10
  turn += 1
  if turn == 3
    class Integer
      alias saved <
      def <(_)
        false
      end
    end
  end
end

class Integer
  alias < saved
end

p turn
