# frozen_string_literal: true
require_relative "_check"

texts = ["a" "b", "a" "b" 'é', <<~TEXT, "a#{1}", "a" "#{1}"]
  a
   b
TEXT
check(texts, ["ab", "abé", "a\n b\n", "a1", "a1"])
check(texts.map(&:frozen?), [true, true, true, false, false])
check(texts.first.equal?("ab"), true)
