import tensorwell as tw

print(tw.connect().view_tensor("u").tolist())
