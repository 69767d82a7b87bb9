"""Fetches a Llama-architecture model from Hugging Face and writes it as GGUF: gguf_model.py <model id> <file>.

The weights are 32-bit, which the BLAS in conda-forge's llama.cpp multiplies several times faster than quantised ones.
"""

import json
import os
import sys

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

model, target = sys.argv[1:]


def load(name):
    with open(hf_hub_download(model, name), encoding="utf-8") as file:
        return json.load(file)


config, tokenizer = load("config.json"), load("tokenizer.json")
heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
writer = gguf.GGUFWriter(f"{target}.partial", "llama", use_temp_file=True)
writer.add_name(model)
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(shared_heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

vocabulary = tokenizer["model"]["vocab"]
special = {token["id"] for token in tokenizer["added_tokens"]}
kinds = [gguf.TokenType.CONTROL if at in special else gguf.TokenType.NORMAL for at in range(len(vocabulary))]
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
writer.add_token_types(kinds)
writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)
writer.add_chat_template(load("tokenizer_config.json")["chat_template"])

stored = np.memmap(hf_hub_download(model, "model.safetensors"), mode="r")
start = 8 + int.from_bytes(stored[:8], "little")
names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for name, entry in json.loads(bytes(stored[8:start])).items():
    if name == "__metadata__":
        continue
    assert entry["dtype"] == "BF16", entry
    begin, end = (start + offset for offset in entry["data_offsets"])
    weights = (np.array(stored[begin:end]).view("<u2").astype("<u4") << 16).view("<f4").reshape(entry["shape"])
    # llama.cpp rotates neighbouring pairs, where the stored weights pair the two halves of a head.
    if rotated := {"q_proj": heads, "k_proj": shared_heads}.get(name.split(".")[-2]):
        weights = weights.reshape(rotated, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
    writer.add_tensor(names.get_name(name, [".weight"]), weights)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
os.replace(f"{target}.partial", target)
