# Integers that outgrow a machine word.
raise "no big integers" unless (2**80).to_s == "1208925819614629174706176"
